dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: [ALLOW_STREAM_OUTPUT, LOCAL_ROOT_SIGNATURE]
    parameters: []
    static_samplers: []
  blob: "0200000000000000180000000000000018000000c0000000"
  warnings: []
clang:
  status: unsupported
  diagnostics: []
  warnings: []
