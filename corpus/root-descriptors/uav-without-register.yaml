about: A root UAV needs a u register.
source: UAV(space=1)
expect:
  dxc: {id: dxc-missing-register, code: 4616}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'u register'"}
