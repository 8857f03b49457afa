about: A RootConstants element takes space once, even if both values agree.
source: RootConstants(num32BitConstants=1, b0, space=1, space=1)
expect:
  dxc: {code: 4612, message: "Parameter 'space' can be specified only once"}
  clang: {message: "same parameter 'space'"}
