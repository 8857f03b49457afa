about: A root SRV needs a t register.
source: SRV(space=1)
expect:
  dxc: {id: dxc-missing-register, code: 4616}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'t register'"}
