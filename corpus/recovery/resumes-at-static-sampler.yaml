about: After an error clang resumes at StaticSampler, with no need of a comma.
source: xx StaticSampler()
expect:
  dxc: {id: dxc-unexpected-element, message: "'xx'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'s register'"}
