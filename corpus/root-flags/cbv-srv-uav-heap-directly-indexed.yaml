about: CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED sets root flag 0x400 and no other.
source: RootFlags(CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED)
expect:
  dxc: {fields: {flags: [CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED]}}
  clang: {fields: {flags: [CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED]}}
