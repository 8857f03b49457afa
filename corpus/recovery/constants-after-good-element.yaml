about: Once clang has resumed, it checks RootConstants again.
source: CBV(), SRV(t0), RootConstants()
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'num32BitConstants'"}
