"""What relation holds between these two entities?"""
