about: Under 1.0 clang lets a root descriptor spell out its default, and DXC allows no flags at all.
source: CBV(b0, flags=DATA_VOLATILE)
version: "1.0"
expect:
  dxc: {id: dxc-descriptor-flags-in-1-0, code: 4619}
  clang: {fields: {parameters: [{flags: [DATA_VOLATILE]}]}}
