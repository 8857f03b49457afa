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
    flags: [LOCAL_ROOT_SIGNATURE]
    parameters: []
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000000000018000000000000001800000080000000"
  warnings: []
