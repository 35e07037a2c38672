"""Draws the breadboard wiring picture, with the values and pin names of the netlist in the folder given."""
import math
import sys
from pathlib import Path
from typing import Iterator

import netlist
from breadboard import CHIP, COLUMNS, JUMPERS, KEYPAD_TAIL, LEADS, PARTS, RED, ROW_Y, Hole, Point
from svg import box, disc, line, page, text, turned

WHITE, FAINT, METAL, BLUE, GOLD = "#fff", "#777", "#8f959b", "#2a72d4", "#c9a227"
BAND_COLOURS = ["#111", "#7a4a21", RED, "#ee8a1c", "#f2d500", "#2f9e44", BLUE, "#8b4bc9", "#888", WHITE]
# Where a resistor's label goes, from its middle. Other parts carry their value on their body.
LABEL_OFFSETS = {"R1": (4.3, 0), "R2": (3.9, 0), "R3": (4.9, 0), "R4": (0, 0.75), "R5": (1.5, 0), "R6": (1.6, 0),
                 "R7": (0.6, 3.3)}
UNO_PINS = {"SCK": "D13", "MISO": "D12", "MOSI": "D11", "RESET": "D10", "GND": "GND", "VCC": "5V"}
NOTES = [
    "The chip's notch is on the left and pin 1 is in column 1. Wires join only at dots.",
    "The keypad's wire 1 (top row) is on the left with the keys facing you, and goes to pin 22.",
    "Join all four supply pins: 10 and 30 to +5 V, 11 and 31 to 0 V. Leave pins 14 to 17 empty.",
    "Keep the leads of the crystal and its two 22pF capacitors short.",
    "Power it from the supply or from the programmer, never both.",
    "Checked by simulation and against the schematic; not yet built.",
]


def board() -> Iterator[str]:
    yield box((15.5, 9.5), 32, 21.4, "#f1efe8", 0.3)
    yield box((15.5, 9.5), 32, 0.7, "#dcd9cf")
    for y, colour in ((-0.6, RED), (1.6, BLUE), (17.4, BLUE), (19.6, RED)):
        yield line([(0.5, y), (30.5, y)], 0.06, colour)
    for row, y in ROW_Y.items():
        yield text((0.1, y - 0.4 * (len(row) > 1)), row[-1], 0.42, FAINT)
        yield from (box((column, y), 0.24, 0.24, "#b5b2a8") for column in range(1, COLUMNS + 1))
    yield from (text((column, 9.5), str(column), 0.4, FAINT) for column in range(22, COLUMNS + 1))


def chip(schematic: netlist.Netlist) -> Iterator[str]:
    yield box((10.5, 9), 20.2, 5.5, "#2b2d31", 0.15)
    yield disc((0.4, 9), 0.5, "#f1efe8")
    yield text((10.5, 9), f"U1  {schematic.parts['U1'].value}", 0.7, WHITE)
    for pin, hole in CHIP.items():
        (x, y), inwards = hole.point, -1 if hole.row == "d" else 1
        ink = "#8a8d93" if schematic.net_of["U1", pin].startswith("unconnected") else WHITE
        yield box((x, y), 0.42, 0.5, METAL, 0.08)
        yield text((x, y + 0.6 * inwards), str(pin), 0.46, ink)
        yield turned((x, y + 1.7 * inwards), -90, text((0, 0), schematic.pin_names["U1", pin].strip("~{}"), 0.4, ink))


def resistor_body(ohms: float) -> list[str]:
    digits = str(round(ohms))
    bands = [BAND_COLOURS[int(digits[0])], BAND_COLOURS[int(digits[1])], BAND_COLOURS[len(digits) - 2], GOLD]
    return [box((0, 0), 1.9, 0.62, "#dfc391", 0.25),
            *(box((x, 0), 0.18, 0.62, colour) for x, colour in zip((-0.58, -0.26, 0.06, 0.58), bands))]


def part(reference: str, details: netlist.Part, start: Hole, end: Hole) -> Iterator[str]:
    (x1, y1), (x2, y2) = start.point, end.point
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    if x1 == x2 and abs(y2 - y1) == 1:  # Across two rails, so the body stands beside its holes.
        x += 1.4
    elif abs(x2 - x1) == 1:  # In neighbouring columns, so the body leans away from the chip.
        y += 0.85 if start.row in "abc" else -0.85
    yield line([start.point, (x, y), end.point], 0.11, METAL)
    yield from (disc(hole.point, 0.17, "#555") for hole in (start, end))
    if reference[0] == "R":
        yield turned((x, y), math.degrees(math.atan2(y2 - y1, x2 - x1)), *resistor_body(details.quantity))
        dx, dy = LABEL_OFFSETS[reference]
        yield from tag((x + dx, y + dy), f"{reference} {details.value}")
        return
    colour = "#c3c8cd" if reference[0] == "Y" else "#9cc4f0" if "CP_" in details.footprint else "#f3b65f"
    yield box((x, y), 0.3 + 0.22 * len(details.value.rstrip("F")), 0.95, colour, 0.35)
    yield text((x, y - 0.2), reference, 0.33)
    yield text((x, y + 0.17), details.value.rstrip("F"), 0.35)
    if "CP_" in details.footprint:
        yield text((x1 - 0.5, y1), "+", 0.7, RED)


def tag(at: Point, words: str) -> Iterator[str]:
    yield box(at, 0.3 * len(words) + 0.1, 0.66, WHITE, 0.15)
    yield text(at, words)


def wire(points: list[Point], colour: str) -> Iterator[str]:
    yield line(points, 0.34, WHITE)
    yield line(points, 0.22, colour)
    yield from (disc(end, 0.23, colour) for end in (points[0], points[-1]))


def keypad() -> Iterator[str]:
    yield box((5, -6.9), 8.4, 2, "#d9dde2", 0.2)
    yield box((5, -11.3), 8.4, 7.4, "#2b2d31", 0.4)
    for index, name in enumerate("123A456B789C*0#D"):
        centre = (2.15 + 1.9 * (index % 4), -13.85 + 1.7 * (index // 4))
        yield box(centre, 1.55, 1.35, BLUE if name.isdigit() else RED, 0.2)
        yield text(centre, name, 0.8, WHITE)
    for index, (x, y) in enumerate(KEYPAD_TAIL):
        yield text((x, y - 1.15), str(index + 1))
        yield text((x, y - 0.6), f"{'row' if index < 4 else 'col'}{index % 4 + 1}", 0.34)


def jack(centre: Point, colour: str, name: str) -> Iterator[str]:
    yield disc(centre, 1.1, METAL)
    yield disc(centre, 0.75, colour)
    yield text((centre[0] + 1.4, centre[1]), name, 0.6, anchor="start")


def programmer_header(top_left: Point, signals: list[str]) -> Iterator[str]:
    x, y = top_left
    rows = len(signals) // 2
    yield text((x + 0.4, y - 1.1), f"{len(signals)}-pin header", 0.52)
    yield box((x + 0.4, y + 0.4 * (rows - 1)), 1.9, 0.8 * rows + 0.3, "#2b2d31", 0.1)
    yield box((x - 0.55, y + 0.4 * (rows - 1)), 0.3, 0.8, WHITE)
    for index, signal in enumerate(signals):
        right, pin_y = index % 2, y + 0.8 * (index // 2)
        yield text((x + 0.8 * right, pin_y), str(index + 1), 0.42, WHITE)
        yield text((x + 1.6 if right else x - 0.8, pin_y), signal, anchor="start" if right else "end")


def programmers() -> Iterator[str]:
    yield text((11.6, 21.2), "Programmer", 0.52)
    yield text((15.4, 21.2), "Arduino Uno", 0.52)
    yield from (text((15.4, lead.path[-1][1]), UNO_PINS[lead.label]) for lead in LEADS.values()
                if lead.label in UNO_PINS)
    yield from programmer_header((20.3, 22.3), ["MISO", "VCC", "SCK", "MOSI", "RESET", "GND"])
    yield from programmer_header((26.6, 22.3), ["MOSI", "VCC", "", "", "RESET", "", "SCK", "GND", "MISO", "GND"])
    yield text((24, 26.7), "Seen from above the pins; a cable's socket is the mirror image.", 0.42)


def picture(schematic: netlist.Netlist) -> str:
    shapes = [*board(), *chip(schematic), *keypad(), *programmers(),
              *jack((34, 6), WHITE, "Audio"), *jack((34, 11), "#ffe14d", "Video"),
              text((11, -14.3), "Mega32 Frogger on a breadboard", 1.1, anchor="start"),
              *(text((11, -12.6 + 0.95 * index), note, 0.55, anchor="start") for index, note in enumerate(NOTES)),
              text((35, 22), "Regulated supply", 0.55)]
    for jumper in JUMPERS:
        shapes += wire([jumper.start.point, *jumper.bends, jumper.end.point], jumper.colour)
    for lead in LEADS.values():
        shapes += wire([lead.start.point, *lead.path], lead.colour)
        if lead.label:
            shapes.append(text((lead.path[-1][0] + 0.5, lead.path[-1][1]), lead.label, 0.52, anchor="start"))
    for reference, (start, end) in PARTS.items():
        shapes += part(reference, schematic.parts[reference], start, end)
    return page((-2.5, -15.8), 41, 43.3, shapes)


if __name__ == "__main__":
    output = Path(sys.argv[1])
    (output / "breadboard.svg").write_text(picture(netlist.read(output / "frogger.net")), encoding="utf-8")
