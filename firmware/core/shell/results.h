// The end of a game: saves the scores, and shows them with the top five.
#pragma once

#include "core/engine/engine.h"
#include "core/save/store.h"

namespace shell {

// Starts saving any score that makes the table, and returns the places taken. The store must not be busy.
save::Places save_results(engine::Engine& engine, uint8_t game_index, save::Store& store);

void draw_results(engine::Engine& engine, uint8_t game_index, const save::Store& store, save::Places new_places);
void flash_verdict(engine::Engine& engine, uint8_t ticks);

// Five digits, and the final zeros that the game does not keep.
void draw_score(uint8_t column, uint8_t row, uint16_t score, uint8_t zeros);

}  // namespace shell
