// The limit for anything built on Socket.IO: it passes each ball on, and neither scores nor saves.
import { createServer } from 'node:http'
import { Server } from 'socket.io'

const server = createServer()
const io = new Server(server)

io.on('connection', (socket) => {
  socket.on('watch', (lane, ack) => ack(socket.join(`lane:${lane}`)))
  socket.on('ball', (ball) => io.to(`lane:${ball.lane}`).emit('ball', ball))
})

server.listen(0, '127.0.0.1', () => console.log(server.address().port))
