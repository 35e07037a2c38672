// Draws the board in letters, and tells a run step by step.
#include "sim/ribbit/account.h"

#include <fmt/format.h>

#include <array>

namespace ribbit {
namespace {

constexpr int kUnitLetters = 3;

std::string row_name(uint8_t row) {
  if (row == kStartRow) return "start";
  if (row == kMedianRow) return "median";
  if (row == kGoalRow) return "goals";
  return fmt::format("{} {}", is_river(row) ? "river" : "street", row % kMedianRow);
}

std::string_view item_name(Item item, uint8_t row) {
  if (is_river(row)) return item.speed > 0 ? "log" : "turtles";
  return item.length > kUnit ? "lorry" : "car";
}

std::string_view floor_picture(uint8_t row, int x) {
  if (row == kGoalRow) return is_goal(x) ? "[ ]" : "###";
  if (row == kStartRow && x == kStartX) return ".F.";
  return row % kMedianRow == 0 ? "..." : is_river(row) ? " ~ " : "   ";
}

std::string_view item_picture(Item item, uint8_t row) {
  if (is_river(row)) return item.speed > 0 ? "===" : "(o)";
  return item.speed > 0 ? ">>>" : "<<<";
}

std::string ending(const Board& board, const Move& move) {
  const Frog& frog = move.landed;
  const Item item = item_at(board, frog.row, frog.time);
  const int8_t travel = leeway(item, frog.row, frog.x);
  const auto when = [&] { return fmt::format("{:.2f} of a step later", static_cast<double>(travel) / pace(item)); };
  switch (move.outcome) {
    case kAlive:
      return move.end_x == frog.x ? "" : fmt::format("carried to {}", move.end_x);
    case kSolved:
      return "in a goal";
    case kMissedGoal:
      return "not within 5 of a goal (10, 30 or 50)";
    case kHit:
      return fmt::format("hit by the {} {}", item_name(item, frog.row), travel < 0 ? "on landing" : when());
    case kDrowned:
      if (travel < 0) return fmt::format("in the water, off the {}", item_name(item, frog.row));
      return fmt::format("slides off the {} at the edge {}", item_name(item, frog.row), when());
    case kOutside:
      return "this hop would leave the board";
    case kBored:
      return "the fifth wait in a row";
    case kOutOfCommands:
      return "the program ends short of a goal";
  }
  return "";
}

}  // namespace

std::string describe_board(const Board& board) {
  std::string text = fmt::format("{:11}", "");
  for (int x = 0; x < kRing; x += kUnit) text += fmt::format("{:<{}}", x, kUnitLetters);
  text += "  speed, in tenths a step\n";
  for (int row = kGoalRow; row >= 0; --row) {
    const Item item = item_at(board, row, 0);
    text += fmt::format("{:<10}|", row_name(row));
    for (int x = 0; x < kRing; x += kUnit) {
      text += (x + kRing - item.left) % kRing < item.length ? item_picture(item, row) : floor_picture(row, x);
    }
    text += '|';
    if (item.length != 0) {
      text += fmt::format(" {:2} {:<5}  {}", pace(item), item.speed > 0 ? "right" : "left", item_name(item, row));
    }
    text += '\n';
  }
  return text;
}

std::string describe_run(const Board& board, const Run& run) {
  static constexpr std::array<std::string_view, kCommands> kWords = {"up", "wait", "left", "right", "down"};
  if (run.moves.empty()) return "The program is empty.\n";
  std::string text = "step  command  row        x\n";
  size_t number = 0;
  for (const Move& move : run.moves) {
    text += fmt::format("{:4}  {:<7}  {:<8}  {:2}", ++number, kWords.at(move.command), row_name(move.landed.row),
                        move.landed.x);
    const std::string note = ending(board, move);
    text += note.empty() ? "\n" : fmt::format("  {}\n", note);
  }
  return text;
}

}  // namespace ribbit
