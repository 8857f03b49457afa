about: After a range without a register, clang takes the table's parenthesis for the range's and skips everything.
source: DescriptorTable(CBV()), SRV()
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'b register'"}
