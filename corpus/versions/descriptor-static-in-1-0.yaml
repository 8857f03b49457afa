about: A root descriptor's data cannot be static under 1.0.
source: SRV(t0, flags=DATA_STATIC)
version: "1.0"
expect:
  dxc: {id: dxc-descriptor-flags-in-1-0, code: 4619}
  clang: {id: err_hlsl_invalid_rootsig_flag, message: '1\.0'}
