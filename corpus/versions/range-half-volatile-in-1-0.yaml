about: Under 1.0 clang wants both volatile flags on a view's range.
source: DescriptorTable(CBV(b0, flags=DATA_VOLATILE))
version: "1.0"
expect:
  dxc: {id: dxc-range-flags-in-1-0, code: 4620}
  clang: {id: err_hlsl_invalid_rootsig_flag, message: '1\.0'}
