about: After an error clang resumes at SRV, with no need of a comma.
source: xx SRV()
expect:
  dxc: {id: dxc-unexpected-element, message: "'xx'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'t register'"}
