about: Two data flags are still refused under 1.2, and clang names that version.
source: CBV(b0, flags=DATA_STATIC | DATA_VOLATILE)
version: "1.2"
expect:
  dxc: unsupported
  clang: {id: err_hlsl_invalid_rootsig_flag, message: '1\.2'}
