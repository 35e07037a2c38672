// A box is at most two tiles wide, so its ends and its centre see every column under it.
#include "core/engine/contact.h"

#include "core/engine/lane.h"

namespace engine {

NO_INLINE void sense(State& state, int16_t x, uint8_t row, uint8_t reach, uint16_t clock) {
  Contacts& contacts = state.contacts;
  contacts = {};
  contacts.at_edge = past_edge(x, reach);
  const Lane& lane = state.lanes[row];
  if (lane.layout == 0) return;
  contacts.floor = layout_field(lane, kFloorClass);

  x += lane.scroll - reach;
  int16_t known_until = INT16_MIN;
  uint8_t found = 0;
  for (uint8_t probe = 0; probe < 3; ++probe) {
    const int16_t column = x >> 3;
    if (column >= known_until) {
      const Member member = member_at(state, row, column, clock);
      known_until = column + member.columns;
      found = 0;
      if (member.pose != nullptr) {
        found = flash_byte(member.pose);
        if (probe != 2 || contacts.member_variable == 0) contacts.member_variable = member.variable;
      }
    }
    contacts.members[probe] = found;
    x += reach - probe;
  }
}

NO_INLINE bool touches(const Contacts& contacts, Contact contact, uint8_t wanted) {
  if (contact == kEdge) return contacts.at_edge;
  if (contacts.floor == wanted) return true;
  const bool left = contacts.members[0] == wanted;
  const bool right = contacts.members[2] == wanted;
  if (contacts.members[1] == wanted) return contact != kWhole || (left && right);
  return contact == kAnyPart && (left || right);
}

bool meets(const Actor& actor, const Actor& other, uint8_t distance, uint8_t ahead) {
  if (other.look == 0 || other.row != actor.row) return false;
  const int16_t apart = box_centre(other, ahead) - actor.x;
  return apart < distance && apart > -distance;
}

}  // namespace engine
