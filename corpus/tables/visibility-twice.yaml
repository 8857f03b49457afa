about: A table takes one visibility.
source: DescriptorTable(visibility=SHADER_VISIBILITY_ALL, SRV(t0), visibility=SHADER_VISIBILITY_ALL)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'visibility'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'visibility'"}
