"""Writes the parts list, from the netlist in the folder given."""
import csv
import io
import sys
from pathlib import Path

import netlist


def parts_list(schematic: netlist.Netlist) -> str:
    references: dict[netlist.Part, list[str]] = {}
    for reference, part in schematic.parts.items():
        if part.buy:
            references.setdefault(part, []).append(reference)
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(["References", "Quantity", "Value", "Description", "Footprint"])
    writer.writerows([" ".join(names), len(names), part.value, part.buy, part.footprint]
                     for part, names in references.items())
    return table.getvalue()


if __name__ == "__main__":
    output = Path(sys.argv[1])
    (output / "parts.csv").write_text(parts_list(netlist.read(output / "frogger.net")), encoding="utf-8")
