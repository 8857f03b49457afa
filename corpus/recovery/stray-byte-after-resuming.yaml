about: A stray byte does not hang clang if a good element stands between it and the error.
source: CBV(), SRV(t0);
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'b register'"}
