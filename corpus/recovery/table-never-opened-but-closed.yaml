about: clang resumes after the closing parenthesis of a table that was never opened.
source: DescriptorTable), CBV()
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'b register'"}
