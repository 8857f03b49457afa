about: An opening parenthesis that clang has reported does not count towards the table's depth.
source: DescriptorTable((), CBV())
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\('"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'b register'"}
