about: After an error clang resumes at CBV, with no need of a comma.
source: xx CBV()
expect:
  dxc: {id: dxc-unexpected-element, message: "'xx'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'b register'"}
