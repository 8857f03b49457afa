about: A range takes numDescriptors once, even if both values agree.
source: DescriptorTable(CBV(b0, numDescriptors=1, numDescriptors=1))
expect:
  dxc: {id: dxc-repeated-parameter, message: "'numDescriptors'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'numDescriptors'"}
