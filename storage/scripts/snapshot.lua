-- Reads a conversation at one moment. KEYS: control, inbox, then every record.
local records = #KEYS > 2 and redis.call('MGET', unpack(KEYS, 3)) or {}
return {records, redis.call('HMGET', KEYS[1], 'epoch', 'shown'), redis.call('LINDEX', KEYS[2], 0)}
