about: A static sampler with no register is refused before its values are checked.
source: StaticSampler(maxAnisotropy=17)
expect:
  dxc: {id: dxc-missing-sampler-register, code: 4616}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'s register'"}
