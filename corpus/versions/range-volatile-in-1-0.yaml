about: Under 1.0 clang lets a range spell out its default, and DXC allows no flags at all.
source: DescriptorTable(CBV(b0, flags=DATA_VOLATILE | DESCRIPTORS_VOLATILE))
version: "1.0"
expect:
  dxc: {id: dxc-range-flags-in-1-0, code: 4620}
  clang: {fields: {parameters: [{ranges: [{flags: [DESCRIPTORS_VOLATILE, DATA_VOLATILE]}]}]}}
