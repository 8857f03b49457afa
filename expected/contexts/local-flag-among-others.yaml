dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4621, id: dxc-local-flag-in-global, message: "LOCAL_ROOT_SIGNATURE flag used in global root signature", at: "1:2"}
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: [ALLOW_STREAM_OUTPUT, LOCAL_ROOT_SIGNATURE]
    parameters: []
    static_samplers: []
  back_end:
    status: accepted
    blob: "0200000000000000180000000000000018000000c0000000"
  warnings: []
