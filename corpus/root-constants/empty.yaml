about: DXC trips on the parenthesis of an empty RootConstants, where clang misses the count.
source: RootConstants()
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'num32BitConstants'"}
