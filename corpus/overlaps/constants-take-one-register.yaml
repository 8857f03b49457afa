about: Root constants occupy one register whatever their count.
source: RootConstants(num32BitConstants=4, b0), CBV(b1)
expect:
  dxc: accepted
  clang: accepted
