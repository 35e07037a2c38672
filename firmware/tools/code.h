// Assembles the engine's instructions.
#pragma once

#include <optional>

#include "core/engine/program.h"
#include "tools/rom.h"

namespace gamec {

// An operand: a number, a variable, or a table that a variable picks from.
struct Value {
  Value(int number) : entries{number} {}  // implicit, so that instructions read as in program.h
  static Value of(uint8_t variable) { return {variable, {}}; }
  static Value table(uint8_t variable, std::vector<int> entries);

  bool is_number() const { return !variable; }
  Bytes encoded() const;

  std::optional<uint8_t> variable;
  std::vector<int> entries;  // none for the variable itself

 private:
  Value(uint8_t variable, std::vector<int> entries) : variable(variable), entries(std::move(entries)) {}
};

struct Test {
  engine::Op op;
  std::vector<Value> operands;
  bool negated = false;
};
using AnyOf = std::vector<Test>;
using AllOf = std::vector<AnyOf>;

struct Routine;

// A run of instructions, and what it may do when it runs.
struct Code {
  Bytes bytes;
  int call_depth = 0;
  int steps = 0;        // at most this many instructions run
  bool waits = false;   // or ends the game
  bool enters = false;  // a screen
  bool moves = false;   // an actor, or what is under one

  Code& add(engine::Op op, const std::vector<Value>& operands = {});
  Code& add(const Code& more);
  Code& call(const Routine& routine);

  // Adds `then`, to run when every clause has a test that passes, and `otherwise`.
  Code& when(const AllOf& clauses, const Code& then, const Code& otherwise);
  Code& when(const AllOf& clauses, const Code& then) { return when(clauses, then, Code{}); }
};

struct Routine {
  Address address = 0;
  Code code;
};

// Ends the code with a return, and puts it in flash.
Routine store(Code code, Rom& rom, const Node& source);

}  // namespace gamec
