about: After an error clang resumes at UAV, with no need of a comma.
source: xx UAV()
expect:
  dxc: {id: dxc-unexpected-element, message: "'xx'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'u register'"}
