about: A RootConstants element takes visibility once, even if both values agree.
source: RootConstants(num32BitConstants=1, b0, visibility=SHADER_VISIBILITY_ALL, visibility=SHADER_VISIBILITY_ALL)
expect:
  dxc: {code: 4612, message: "Parameter 'visibility' can be specified only once"}
  clang: {message: "same parameter 'visibility'"}
