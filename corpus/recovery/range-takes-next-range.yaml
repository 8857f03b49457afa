about: After a range without a register, the next range's parenthesis puts clang back in step.
source: DescriptorTable(CBV(), SRV(t0)), UAV()
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'u register'"}
