// Follows docs/tutorial.md as a reader would, and plays what each step builds.
#include <gmock/gmock.h>

#include <sstream>

#include "host_tests/core/small_game.h"
#include "host_tests/support/search.h"

namespace {

using testing::HasSubstr;

// The file at the end of each numbered section. A block goes where the last "Add to `<element>`" said.
std::vector<std::string> file_after_each_step() {
  std::istringstream page(gamec::read_source(SOURCE_DIR "/docs/tutorial.md"));
  std::vector<std::string> steps;
  std::string element;
  for (std::string line; std::getline(page, line);) {
    if (line.starts_with("## ")) steps.push_back(steps.empty() ? "" : steps.back());
    if (line.ends_with(">`:")) element = line.substr(line.rfind('<') + 1, line.size() - line.rfind('<') - 4);
    if (line != "```xml") continue;
    std::string block;
    while (std::getline(page, line) && line != "```") block += line + '\n';
    steps.back().insert(element.empty() ? 0 : steps.back().find("</" + element + ">"), block);
  }
  return steps;
}

const std::string& step(int number) {
  static const std::vector<std::string> steps = file_after_each_step();
  return steps.at(number - 1);
}

void list_elements(const gamec::Node& node, const std::string& path, std::multiset<std::string>& elements) {
  const std::string own = path + "/" + node.name + testing::PrintToString(node.attributes) + gamec::trimmed(node.text);
  elements.insert(own);
  for (const gamec::Node& child : node.children) list_elements(child, own, elements);
}

std::multiset<std::string> elements_of(const std::string& xml) {
  std::multiset<std::string> elements;
  list_elements(gamec::parse_game(xml, "egg-run.xml"), "", elements);
  return elements;
}

TEST(Tutorial, AtFirstTheHenHopsOnlySideways) {
  OwnGame own(step(1));
  own.game.press("2 4");
  EXPECT_EQ(own.game["hen.row"], 10);
  EXPECT_EQ(own.game["hen.x"], 80);
}

TEST(Tutorial, ThenVansRunHerOverUntilTheGameEnds) {
  OwnGame own(step(2));
  for (int lives = 3; lives > 0; --lives) {
    EXPECT_EQ(own.game["lives"], lives);
    own.game.press("2");
    own.game.run_until([&] { return own.game.frozen(); });
    EXPECT_EQ(own.game.message(), "RUN OVER");
    own.game.settle();
  }
  EXPECT_EQ(own.game.verdict(), "GAME OVER");
}

TEST(Tutorial, ThenLogsCarryHerAndTheStreamDoesNot) {
  OwnGame own(step(3));
  own.game.land_at(150, 6);
  own.game.run(20);
  EXPECT_EQ(own.game["hen.x"], 140);
  own.game.land_at(90, 6);
  EXPECT_EQ(own.game.message(), "HENS CAN'T SWIM");
}

TEST(Tutorial, ThenEachEggScoresAndHurriesTheVans) {
  OwnGame own(step(4));
  EXPECT_EQ(own.game.measure_speed(9), 0.5);
  for (int egg = 0; egg < 4; ++egg) {
    const Presses way = find_crossing(own.game.engine).value();
    for (const input::KeyMask pressed : way) own.game.engine.tick(pressed);
  }
  EXPECT_THAT(own.game.text(), HasSubstr("EGGS 04"));
  EXPECT_EQ(own.game["lives"], 3);
  EXPECT_EQ(own.game.measure_speed(9), 1);
  EXPECT_EQ(LaneGame(own.file, {.variation = 1}).measure_speed(9), 1);
}

TEST(Tutorial, TheStepsAddUpToTheFinishedFile) {
  EXPECT_EQ(elements_of(step(4)), elements_of(gamec::read_source(SOURCE_DIR "/docs/egg-run.xml")));
}

}  // namespace
