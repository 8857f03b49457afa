about: After an error clang resumes at RootFlags, with no need of a comma.
source: xx RootFlags(1)
expect:
  dxc: {id: dxc-unexpected-element, message: "'xx'"}
  clang: {id: err_hlsl_rootsig_non_zero_flag}
