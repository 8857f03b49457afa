about: clang reports an error in each element, where DXC stops at the first.
source: CBV(), SRV(), UAV()
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'u register'"}
