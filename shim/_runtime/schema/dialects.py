"""The behaviours on which Java releases differ. Code tests these flags, never a version."""

from __future__ import annotations

from typing import NamedTuple


class Dialect(NamedTuple):
    # Generated code
    writes_negative_zero: bool
    merges_negative_zero: bool
    parses_in_place: bool  # else each part is parsed alone, then merged as a message
    clear_resets_oneof_builders: bool
    oneof_builders_merge: bool  # else mergeFoo replaces a member that ever had a sub-builder
    oneof_scalars_have_has: bool
    merge_opens_builders: bool
    snapshots_lists: bool
    map_builders: bool
    names_null_map_arguments: bool
    # Binary runtime
    ten_byte_varints_are_negative: bool
    checks_every_end_tag: bool
    limits_skipped_groups: bool
    nesting_advice: str
    # Text and JSON
    unknown_enums_are_numbers: bool
    skips_unknown_lists: bool
    text_names_groups_as_fields: bool
    sorts_dynamic_maps: bool
    json_names_array_field: bool
    json_sorts_utf16: bool
    json_refuses_nonfinite_value: bool
    json_bounds_numbers: bool


TF_1_1_0 = Dialect(
    writes_negative_zero=True,
    merges_negative_zero=False,
    parses_in_place=True,
    clear_resets_oneof_builders=True,
    oneof_builders_merge=True,
    oneof_scalars_have_has=True,
    merge_opens_builders=False,
    snapshots_lists=False,
    map_builders=False,
    names_null_map_arguments=True,
    ten_byte_varints_are_negative=True,
    checks_every_end_tag=False,
    limits_skipped_groups=False,
    nesting_advice="Use CodedInputStream.setRecursionLimit() to increase the depth limit.",
    unknown_enums_are_numbers=False,
    skips_unknown_lists=False,
    text_names_groups_as_fields=False,
    sorts_dynamic_maps=False,
    json_names_array_field=True,
    json_sorts_utf16=False,
    json_refuses_nonfinite_value=False,
    json_bounds_numbers=False,
)

TF_0_5_0 = TF_1_1_0._replace(
    writes_negative_zero=False,
    parses_in_place=False,
    clear_resets_oneof_builders=False,
    oneof_builders_merge=False,
    oneof_scalars_have_has=False,
    names_null_map_arguments=False,
    json_names_array_field=False,
)

PROTOBUF_4 = TF_1_1_0._replace(
    merges_negative_zero=True,
    merge_opens_builders=True,
    snapshots_lists=True,
    map_builders=True,
    ten_byte_varints_are_negative=False,
    checks_every_end_tag=True,
    limits_skipped_groups=True,
    nesting_advice="Use setRecursionLimit() to increase the recursion depth limit.",
    unknown_enums_are_numbers=True,
    skips_unknown_lists=True,
    text_names_groups_as_fields=True,
    sorts_dynamic_maps=True,
    json_sorts_utf16=True,
    json_refuses_nonfinite_value=True,
    json_bounds_numbers=True,
)

# Any, Timestamp and their kin serve every release. Alone they act as in the default one.
WELL_KNOWN = TF_1_1_0._replace(map_builders=True)
