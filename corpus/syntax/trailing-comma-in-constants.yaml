about: Only clang allows a trailing comma inside RootConstants.
source: RootConstants(num32BitConstants=1, b0,)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: accepted
