about: clang resumes at a keyword that stands in the place of an integer.
source: CBV(b0, space=SRV())
expect:
  dxc: {id: dxc-unexpected-token, message: "'SRV'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'t register'"}
