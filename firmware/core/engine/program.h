// A game as gamec compiles it and the engine runs it: scripts, lane layouts and objects, all in flash.
#pragma once

#include "core/cartridge/cartridge.h"

namespace engine {

// cartridge::Game::program points at one of these.
struct Program {
  cartridge::Address start;  // runs once
  cartridge::Address play;   // every frame, unless a script is waiting: the players, then the game's own rules
  cartridge::Address world;  // every frame: the creatures
  cartridge::Address draw;   // every frame, after the lanes are painted: status rows and actors
  uint8_t message_row;
  uint8_t score;  // the per-player variable that holds it
} __attribute__((packed));

// ---- Variables: 16-bit numbers, named by a byte.

constexpr uint8_t kPlayerVariables = 22;
constexpr uint8_t kGlobalVariables = 45;
constexpr uint8_t kOwn = 0;  // those of the player whose turn it is
constexpr uint8_t kFirstPlayer = kOwn + kPlayerVariables;
constexpr uint8_t kSecondPlayer = kFirstPlayer + kPlayerVariables;
constexpr uint8_t kGlobal = kSecondPlayer + kPlayerVariables;
constexpr uint8_t kVariableNames = kGlobal + kGlobalVariables;

enum BuiltIn : uint8_t {
  kPlayer = kGlobal,  // 1 or 2: whose turn it is
  kPlayers,           // how many scores there are
  kComputer,          // a bit for each player that the computer plays
  kVariation,
  kTop,      // the best score on record
  kVerdict,  // the text that ended the game, or 0
  kResult,   // of kCompare or kHop, for the test that follows
  kFirstFreeGlobal
};

// An actor is a run of variables, and is named by the first. A player's is the first of that player's variables.
enum ActorField : uint8_t { kX, kRow, kLook, kFacing, kRiding, kDrawn, kActorVariables = 7 };
enum Facing : uint8_t { kUp, kDown, kLeft, kRight };
constexpr uint8_t kHopFrames = 8;

// ---- Scripts: each instruction is an Op, then its operands.

// Most of what runs each frame is tests that fail, so a test is five plain bytes: its Op, operands a, b and c, and
// how far to skip when it fails (or when it passes, if the Op has kNegated). "bc" is b and c as one word.
// An action's first operand is a plain byte, and the rest are each an Operand.
enum Op : uint8_t {
  // Tests of variable a.
  kIs,       // it is bc
  kAtLeast,  // it is at least bc
  kEvery,    // counts a frame in it, and starts again when it reaches bc
  kLanded,   // carries player a and goes on with its hop; passes if it has landed
  kActs,     // carries creature a; passes on its turn, which is due when the clock, masked by b, is c
  kMeets,    // actor a's box, c ahead of its centre, is within b of the box last sensed
  // Other tests.
  kTouches,  // the box last sensed has Contact a with class b
  kKey,      // key a is taken; kAnyKey asks only whether there is one to take
  kThinks,   // the computer is to think for the player now
  kDue,      // it is the turn of status row a, which is the status turn masked by b being c; blanks the row
  // Actions on a variable or an actor.
  kSet,      // variable, value
  kAdd,      // variable, amount, highest
  kSub,      // variable, amount, lowest
  kRandom,   // variable, how many values from 0
  kCompare,  // variable, x, y: 0 if x is less than y, 1 if equal, 2 if more
  kHop,      // variable, Facing, pixels right, rows down, reach, the class that refuses it: 1 if it is taken
  kPlace,    // actor, x, row, look, Facing
  kSense,    // actor, reach, how far ahead of its centre its box is
  kWrap,     // actor
  kDraw,     // actor
  kLay,      // creature, its pattern
  // Other actions.
  kChange,   // first member's variable, members, Pick, from, to, row
  kThink,    // reach, pixels sideways, rows up, then the key for each Facing or kNoKey
  kSound,    // 0, tune
  kSay,      // 0, row, text, frames
  kPicture,  // 0 empties the screen and blacks it out, and 1 shows it
  kLane,     // row, layout, pixels a second to the right
  kDeal,     // row, members, first reserved cell, reserved cells, whether they are filled
  kPattern,  // columns
  kLine,     // shade, x0, y0, x1, y1
  kText,     // column, row, text, times
  kNumber,   // column, row, value, digits
  kBar,      // column, row, pixels
  // Flow.
  kWait,    // 0, frames
  kJump,    // these two have just a plain word: bytes forward,
  kCall,    // and a script
  kReturn,  // alone; from the outermost script, it stops
  kLastTestOfVariable = kMeets,
  kLastTest = kDue,
  kLastOnVariable = kLay,
  kNegated = 0x80
};

// An Operand's first byte is a variable's name, a small number plus kSmallNumber, or one of the last three.
enum Operand : uint8_t {
  kSmallNumber = kVariableNames,
  kWord = 253,
  // A variable's name, a length, a period, then the entries. Past its end a table repeats its last period.
  kByteTable,
  kWordTable
};

// How many Operands follow each action's plain byte, from kSet to kWait.
constexpr uint8_t kMostOperands = 6;
constexpr uint8_t kOperandCounts[] IN_FLASH = {1, 2, 2, 1, 2, 5, 4, 2, 0, 0, 1, 5, 6, 1, 3, 0, 2, 4, 0, 4, 3, 3, 2, 1};
static_assert(sizeof kOperandCounts == kWait - kSet + 1, "one count for each action");

constexpr uint8_t kCallDepth = 10;  // shared by a waiting script and one that runs meanwhile
constexpr uint8_t kNoKey = 16;
constexpr uint8_t kAnyKey = 17;
constexpr uint8_t kAnyState = 128;
enum Contact : uint8_t { kAnyPart, kCentre, kWhole, kEdge };
enum Pick : uint8_t { kAll, kOneAtRandom, kTouched };

// ---- Classes: a number, with what the computer player needs to know of it. 0 is nothing.

constexpr uint8_t kHarmful = 0x80;
constexpr uint8_t kRefuge = 0x40;  // saves from a harmful floor
constexpr uint8_t kMostClasses = 0x3F;

// ---- Layouts: what a lane holds, as a ring of tile columns.

enum LayoutField : uint8_t { kFloorTile, kFloorClass, kRingColumns, kLayoutFlags };  // then the members
constexpr uint8_t kAnimated = 0x80;
constexpr uint8_t kDealt = 0x40;  // the flags' low bits are then where the lane's cells start in State::dealt
constexpr uint8_t kDealtBytes = 32;
constexpr uint8_t kMostRingColumns = 128;

// Members are a list of first columns. A byte with kNewObject starts the address, high byte first, of the object
// for those that follow. A dealt layout lists just its object, and each cell of the ring is as wide as that.
constexpr uint8_t kNewObject = 0x80;
constexpr uint8_t kEndOfMembers = 0xFF;

// ---- Objects: a width, a selector, then poses. Each pose is a limit, a class, and `width` tiles.
// The pose in force is the first whose limit is above the selector's value. An actor's look is an object too,
// with a sprite's address for its two tiles.

// A selector below kByState is a mask for the clock, counted in beats.
constexpr uint8_t kBeatFrames = 8;
constexpr uint8_t kByState = 0x80;   // plus the first member's variable
constexpr uint8_t kByFacing = 0xFF;  // twice the Facing, and one more with legs stretched
static_assert(kByState + kVariableNames <= kByFacing, "a selector must be able to name any variable");

}  // namespace engine
