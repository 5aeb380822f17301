"""Prints the records that pymarc finds in a file: for each, its leader and its fields."""

import json
import sys

import pymarc

path = sys.argv[1]
if path.endswith(".xml"):
    records = pymarc.parse_xml_to_array(path)
else:
    with open(path, "rb") as file:
        records = list(pymarc.MARCReader(file))
if None in records:
    sys.exit(f"pymarc cannot read a record of {path}")


def parts(field):
    if field.control_field:
        return [field.tag, field.data]
    return [field.tag, "".join(field.indicators), *(code + value for code, value in field.subfields)]


print(json.dumps([{"leader": str(each.leader), "fields": [parts(field) for field in each.fields]} for each in records]))
