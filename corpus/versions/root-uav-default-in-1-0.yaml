about: Under 1.0 clang gives a root UAV DATA_VOLATILE, and DXC no flags.
source: UAV(u0)
version: "1.0"
expect:
  dxc: {fields: {parameters: [{flags: []}]}}
  clang: {fields: {parameters: [{flags: [DATA_VOLATILE]}]}}
