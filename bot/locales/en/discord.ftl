## Slash commands

discord-start = What Otherchair is, and how to begin
discord-worry = worry
discord-worry-about = What has been weighing on you? No one else here sees it
discord-country = country
discord-country-about = The country to list help lines for
discord-when = when
discord-when-about = A time, like “9pm” or “weekdays 8am”, or “off”

## In a server

discord-reply = Reply
discord-move = Move to direct messages
discord-typing-is-public = Answer with the buttons: anything you type in the channel is public.
discord-form-title = Your reply
discord-form-label = No one else in the server sees it
discord-you = You
discord-help-copied = This message will vanish, so I'm also sending it to your direct messages, if they're open.
discord-file-sent = The file is in your direct messages.
discord-moved = I've written to you. Let's carry on there: { $link }
discord-moved-here = Let's carry on here, where you can simply type.
discord-closed = Discord won't let me write to you. To allow it, open this server's menu, choose Privacy Settings and turn on Direct Messages; if you have blocked me, unblock me. Or carry on here with the buttons above.
discord-not-moved = I couldn't write to you just now. Try again in a minute, or carry on here with the buttons above.

## Permissions, as Discord names them

discord-lacking = I can't answer in that channel. A server manager can give me what is missing: { $permissions }.
discord-view-channel = View Channel
discord-send-messages = Send Messages
discord-send-messages-in-threads = Send Messages in Threads
