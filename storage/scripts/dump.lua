-- Reads keys at one moment. Gives the name, type, milliseconds left and contents of each that exists.
local readers = {
  string = function(key) return {redis.call('GET', key)} end,
  list = function(key) return redis.call('LRANGE', key, 0, -1) end,
  hash = function(key) return redis.call('HGETALL', key) end,
  zset = function(key) return redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end,
  stream = function(key)
    local conversations = {}
    for at, entry in ipairs(redis.call('XRANGE', key, '-', '+')) do conversations[at] = entry[2][2] end
    return conversations
  end,
}
local found = {}
for _, key in ipairs(KEYS) do
  local kind = redis.call('TYPE', key).ok
  if readers[kind] then found[#found + 1] = {key, kind, redis.call('PTTL', key), readers[kind](key)} end
end
return found
