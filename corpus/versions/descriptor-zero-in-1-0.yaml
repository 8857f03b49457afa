about: Under 1.0 even zero is refused as a root descriptor's flags.
source: CBV(b0, flags=0)
version: "1.0"
expect:
  dxc: {id: dxc-descriptor-flags-in-1-0, code: 4619}
  clang: {id: err_hlsl_invalid_rootsig_flag, message: '1\.0'}
