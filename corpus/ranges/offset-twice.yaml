about: A range takes offset once, even if both values agree.
source: DescriptorTable(CBV(b0, offset=1, offset=1))
expect:
  dxc: {id: dxc-repeated-parameter, message: "'offset'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'offset'"}
