about: Under 1.2 clang gives a root UAV DATA_VOLATILE, as under 1.1.
source: UAV(u0)
version: "1.2"
expect:
  dxc: unsupported
  clang: {fields: {parameters: [{flags: [DATA_VOLATILE]}]}}
