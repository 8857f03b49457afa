about: Registers overlap in spaces other than 0 too.
source: UAV(u1, space=2), DescriptorTable(UAV(u0, space=2, numDescriptors=unbounded))
expect:
  dxc: {message: 'UAV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {message: 'u\[1;1] and u\[0;unbounded\) overlap within space = 2 and visibility = All'}
