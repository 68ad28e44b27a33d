-- Adds to a conversation's tokens for the day, unless it has no records: a call may end after a /delete.
-- KEYS: tokens, then every record. ARGV: day, tokens, seconds to keep.
if redis.call('EXISTS', unpack(KEYS, 2)) == 0 then return end
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 0 then redis.call('DEL', KEYS[1]) end
redis.call('HINCRBY', KEYS[1], ARGV[1], ARGV[2])
redis.call('EXPIRE', KEYS[1], ARGV[3])
