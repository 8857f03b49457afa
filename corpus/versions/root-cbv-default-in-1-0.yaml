about: Under 1.0 clang gives a root CBV DATA_VOLATILE, and DXC no flags.
source: CBV(b0)
version: "1.0"
expect:
  dxc: {fields: {parameters: [{flags: []}]}}
  clang: {fields: {parameters: [{flags: [DATA_VOLATILE]}]}}
