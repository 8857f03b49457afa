about: A range takes flags once, even if both values agree.
source: DescriptorTable(CBV(b0, flags=0, flags=0))
expect:
  dxc: {id: dxc-repeated-parameter, message: "'flags'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'flags'"}
